#pragma once

#include <string>

namespace sixiron::generated {

/// The numbers of the rules and of the hole image, in ca65.
std::string rules();

/// The tables of sines, in ca65.
std::string sines();

/// Explore's constants and tables, in ca65.
std::string exploreConstants();
std::string exploreTables();

/// The schema with the elements' part of it made afresh from their tables.
std::string schema(const std::string& before);

}  // namespace sixiron::generated
