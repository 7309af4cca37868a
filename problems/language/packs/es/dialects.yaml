# Our Spanish is neutral, and has no words to change.
{}
