"""School maths with no Django: reading, judging, planning steps and explaining mistakes."""
