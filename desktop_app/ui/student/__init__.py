"""The student's side of the class: saying who they are, and handing in."""
