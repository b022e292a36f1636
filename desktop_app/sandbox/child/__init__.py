"""The code that runs in a child process, around the student's own.

It uses the standard library alone, and as little of it as it can, because each import delays
the start. In the child this package has another name, so its modules import each other relatively.
"""
