#pragma once

#include "core/course/element_kind.hpp"

namespace sixiron {

/// Values by key, as they were typed.
using Settings = std::map<std::string, std::string>;

/// What the class, the name and the properties of a thing in a drawing say that it is.
struct Traits {
    std::string word{};                 ///< Such as "coin", "black hole" or "door". Empty for plain ground.
    const ElementKind* kind = nullptr;  ///< What the word makes, unless that is ground.
    std::vector<std::string>
        names{};          ///< What else it is called, the likeliest first: "red" for "switch red".
    Settings settings{};  ///< Their keys are spelt as in a project file.
    std::string id{};     ///< By which a setting may refer to it.

    /// "hazard" says nothing about ground, whose material decides that.
    bool isPlain() const { return word.empty() && settings.size() == settings.count("hazard"); }
};

/// Whether this class or name makes an element other than ground.
bool namesElement(const std::string& label);

/// The first label that has a word decides; if none has, the layer's `inherited` does. With `ground`, only a
/// word for ground counts.
Traits readTraits(const std::vector<std::string>& labels, const Settings& settings, const Traits& inherited,
                  bool ground = false);

}  // namespace sixiron
