#pragma once

#include <string>

namespace sixiron::generated {

/// The numbers of the rules and of the hole image, in ca65.
std::string rules();

/// The tables of sines, in ca65.
std::string sines();

/// The schema with the elements' part of it made afresh from their tables.
std::string schema(const std::string& before);

}  // namespace sixiron::generated
