"""What the page needs of the browser: events, storage, workers, the address."""
