#pragma once

#include "core/control/control.hpp"
#include "core/course/project.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <stdexcept>

namespace sixiron {

/// A drawing or map that cannot become a hole. The message gives the place and the cause.
class ImportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct ImportedHole {
    Hole hole;
    std::vector<std::string> leftOut;  ///< Everything in the file that is not in the hole.
    std::vector<std::string> notes;    ///< What was chosen for the designer: scale, materials, tee and cup.
    /// Those of its belts, springs and tiles, which its planet must get. The name says all that is in one.
    std::map<std::string, MaterialOverride> materials{};
    std::string picture{};             ///< The bytes of a PNG, if it has art. See savePicture.
    std::set<std::string> pictured{};  ///< The materials whose ground the art shows.
};

/// Where the hole is to be played. A Tiled object may name the planet's own materials.
struct ImportTarget {
    Planet planet{};
    double strength = Project{}.strength;  ///< The golfer's, m/s.

    bool operator==(const ImportTarget&) const = default;
};

/// Gives the bytes of a template, tileset or picture, named from the map's folder. Throws ImportError.
using FileLoader = std::function<std::string(const std::string& name)>;

// These three throw ImportError and SearchCancelled.

/// `file` is where the bytes came from, beside which its style sheets and parts are looked for.
ImportedHole importSvg(std::string_view bytes, const ImportTarget& target,
                       const std::filesystem::path& file = {}, const SearchControl& control = {});

/// Takes a map in XML or in JSON.
ImportedHole importTiled(std::string_view bytes, const ImportTarget& target, const FileLoader& load,
                         const SearchControl& control = {});

/// Traces a picture by its colours.
ImportedHole importPng(std::string_view bytes, const ImportTarget& target, const SearchControl& control = {});

/// Chooses the reader by the file's extension, and names the hole after the file. Throws FileError.
ImportedHole importFile(const std::filesystem::path& path, const ImportTarget& target,
                        const SearchControl& control = {});

/// Writes the art into the folder, named after the hole and over no other file, and makes that name the
/// hole's picture. Returns the file's path, if there is art. Throws FileError.
std::optional<std::filesystem::path> savePicture(ImportedHole& imported, const std::filesystem::path& folder);

/// Gives the planet the hole's new materials. Those that the art shows get it as their pattern, unless the
/// planet has one for them or its holes use them.
void prepareFor(Planet& planet, const ImportedHole& imported);

/// Puts holes into the project at `place`, or on a copy of that planet if it would have too many materials.
/// Returns where the first one went, and adds a line to `report` if that is on a copy.
HoleRef insertHoles(Project& project, HoleRef place, const std::vector<ImportedHole>& imports,
                    std::string& report);

/// The notes, and then what was left out, a line each.
std::string describeImport(const ImportedHole& imported);

/// True for the name of a drawing, a map or a picture. A project's NAME.golf.json is none.
bool isImportable(const std::filesystem::path& path);

}  // namespace sixiron
