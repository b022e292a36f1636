"""Each game's challenges as a student reads them: a module for each game, with its `TASKS`."""
