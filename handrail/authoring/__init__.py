"""Tools for whoever writes a pack: init, check, test, eval and rehearse."""
