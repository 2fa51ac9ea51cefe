sixiron_assemble(game CONFIG game.cfg SOURCES game.s engine/engine.s)
