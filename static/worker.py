from maze.web.worker import call

__export__ = [call.__name__]
