"""`tune report`: one HTML page of all that a results folder holds."""
