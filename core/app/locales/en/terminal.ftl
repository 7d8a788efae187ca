# The terminal game. Its ids begin with "terminal-".
