#pragma once

#include <QColor>

#include <map>
#include <string>
#include <vector>

namespace sixiron {

/// The built-in material that a painter would have meant.
std::string materialOfColour(const QColor& colour);

/// Tells the designer which colours became what.
class ColourNotes {
public:
    void add(const QColor& colour, const std::string& material) { ++uses_[material][colour.rgb()]; }

    /// A sentence for each material, with its commonest colours.
    std::vector<std::string> notes() const;

private:
    std::map<std::string, std::map<QRgb, int>> uses_;
};

}  // namespace sixiron
