"""The kinds of argument that many modules share. They draw what people have."""
