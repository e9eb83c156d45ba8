"""The winners in a form that can be rebuilt and launched."""
