#pragma once

#include "app/import/tiled/values.hpp"
#include "app/import/traits.hpp"

#include <set>

namespace sixiron::tiled {

/// What an object, a tile or a layer is, as its class, name and properties say.
struct Role {
    std::string material{};
    std::string marker{};  ///< "tee", "cup", or "element" for any other but a shape.
    bool decor = false;
    bool backdrop = false;  ///< Its tiles are only art. Shapes are ground all the same.
    Traits traits{};
};

class RoleReader {
public:
    explicit RoleReader(const Planet& planet);

    /// What the thing does not say comes from `inherited`.
    Role read(const Json& thing, const std::string& className, const Role& inherited);

    /// The classes that said nothing, in quotes.
    std::vector<std::string> unknownClasses() const { return {unknown_.begin(), unknown_.end()}; }

private:
    void readLabel(const QString& label, Role& role) const;

    std::vector<std::string> materials_;
    std::set<std::string> unknown_;
};

}  // namespace sixiron::tiled
