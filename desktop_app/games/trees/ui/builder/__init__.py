"""The parts of the Build lab. Git and packagers would skip a folder called `build`."""
