#include "core/tuning/trial.hpp"

#include <algorithm>

namespace sixiron {

bool Trial::sound() const {
    return playable() && std::ranges::all_of(holes, [](const HoleScore& hole) {
               return hole.standing == HoleScore::Standing::Sound;
           });
}

std::optional<double> Trial::mean() const {
    double sum = 0;
    for (const HoleScore& hole : holes) {
        if (!hole.mean)
            return std::nullopt;
        sum += *hole.mean;
    }
    return sum;
}

}  // namespace sixiron
