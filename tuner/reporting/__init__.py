"""The journal of trials, and the files derived from it."""
