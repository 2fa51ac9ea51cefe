#pragma once

#include "core/course/project.hpp"

#include <filesystem>
#include <functional>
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
    /// Those of its belts and springs, which its planet must get. The name says all that is in one.
    std::map<std::string, MaterialOverride> materials{};
};

/// Where the hole is to be played. A Tiled object may name the planet's own materials.
struct ImportTarget {
    Planet planet{};
    double strength = Project{}.strength;  ///< The golfer's, m/s.

    bool operator==(const ImportTarget&) const = default;
};

/// Gives the bytes of a Tiled template, named as the map names it. Throws ImportError if it cannot.
using TemplateLoader = std::function<std::string(const std::string& name)>;

// Both of these throw ImportError.

ImportedHole importSvg(std::string_view bytes, const ImportTarget& target);

/// Takes a map in XML or in JSON.
ImportedHole importTiled(std::string_view bytes, const ImportTarget& target,
                         const TemplateLoader& loadTemplate);

/// Chooses the reader by the file's extension, and names the hole after the file. Throws FileError.
ImportedHole importFile(const std::filesystem::path& path, const ImportTarget& target);

/// Puts holes into the project at `place`, or on a copy of that planet if it would have too many materials.
/// Returns where the first one went, and adds a line to `report` if that is on a copy.
HoleRef insertHoles(Project& project, HoleRef place, const std::vector<Hole>& holes, std::string& report);

/// The notes, and then what was left out, a line each.
std::string describeImport(const ImportedHole& imported);

/// True for the name of a drawing or a map. A project's NAME.golf.json is neither.
bool isImportable(const std::filesystem::path& path);

}  // namespace sixiron
