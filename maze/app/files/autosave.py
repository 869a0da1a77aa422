"""Saving the scene that is on the board, and the address that opens it again."""

from maze.app.files.drafts import Document, MazeDrafts, fits
from maze.app.pictures.backdrop import Backdrop, write_backdrop
from maze.formats.link import Scene, write_fragment
from maze.model.any_maze import AnyMaze


class Autosave:
    def __init__(self, drafts: MazeDrafts) -> None:
        self.drafts = drafts
        self.address = ""  # the fragment for what was saved last
        self.fits_in_link = True
        self._saved: tuple[Scene, Document] | None = None
        self._backdrop: Backdrop | None = None  # as it was saved

    def has_maze(
        self, maze: AnyMaze, document: Document, backdrop: Backdrop | None
    ) -> bool:
        """Whether all is saved but perhaps the search or the step, which can wait."""
        if self._saved is None or backdrop is not self._backdrop:
            return False
        scene, saved_document = self._saved
        return scene.maze == maze and saved_document is document

    def has(self, scene: Scene, document: Document) -> bool:
        return self._saved == (scene, document)

    def save(
        self, scene: Scene, document: Document, backdrop: Backdrop | None = None
    ) -> None:
        if self.has(scene, document) and backdrop is self._backdrop:
            return
        self._saved = scene, document
        self._backdrop = backdrop
        self.address = write_fragment(scene)
        self.fits_in_link = fits(self.address) and (
            not backdrop or backdrop.is_plain_grid
        )
        if document.needs_saving(self.address):
            attached = write_backdrop(backdrop)
            self.address = self.drafts.save(document, self.address, attached).address
        self.drafts.note_open(document.draft)
