"""Ways through each family of problems. Each function yields its routes, best first, and none where it does not fit."""
