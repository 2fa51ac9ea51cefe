#include "app/services/generate.hpp"

namespace sixiron {

GenerateOptions generateOptionsFor(const Project& project) {
    return {.strength = project.strength};
}

}  // namespace sixiron
