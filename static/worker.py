from maze.web.platform.worker import call, next_piece

__export__ = [call.__name__, next_piece.__name__]
