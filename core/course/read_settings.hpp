#pragma once

#include "core/course/key_reader.hpp"

// The keys that change no shot: looks, sound, words and locks.

namespace sixiron {

GameSettings readGame(KeyReader& reader, const JsonIn& value);
PlanetLook readPlanetLook(KeyReader& reader, const JsonIn& value);
void readPlanetSettings(KeyReader& reader, const JsonObject& fields, Planet& planet);
void readHoleSettings(KeyReader& reader, const JsonObject& fields, Hole& hole);

}  // namespace sixiron
