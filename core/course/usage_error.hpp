#pragma once

#include <stdexcept>

namespace sixiron {

/// What the user asked for cannot be done, and what() tells them why. Any other std::logic_error is a fault
/// in the program.
class UsageError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

}  // namespace sixiron
