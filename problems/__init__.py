"""What is taught: skills, problems, common errors, hints and teaching notes."""
