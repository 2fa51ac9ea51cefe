#include "app/import/tiled/roles.hpp"

#include "core/course/materials.hpp"
#include "core/course/words.hpp"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace sixiron::tiled {
namespace {

/// The properties that are not the reader's own, and are set. A reference to no object is 0.
Settings settingsOf(const Json& thing) {
    Settings settings;
    for (const Json& entry : member(thing, "properties")) {
        const std::string name = foldName(text(entry, "name"));
        const std::string value = text(entry, "value");
        if (name != "material" && name != "decor" && value != (text(entry, "type") == "object" ? "0" : ""))
            settings.emplace(name, value);
    }
    return settings;
}

/// "Air pocket 2" is one, and "Mid-air platform" is not.
bool namesCut(const QStringList& words) {
    static const QStringList allowed{"air",  "cut",    "gap",   "pocket", "hole",
                                     "cave", "tunnel", "decor", "scenery"};
    return words.contains("air") &&
           std::ranges::all_of(words, [](const QString& word) { return allowed.contains(word); });
}

}  // namespace

RoleReader::RoleReader(const Planet& planet) : materials_(materialNames(planet)) {}

/// Fills in what `label` says and `role` does not have yet. A material may be one word of several, as in
/// "Sand trap 2"; a marker stands alone, but for a number.
void RoleReader::readLabel(const QString& label, Role& role) const {
    static const QRegularExpression separator("[^\\p{L}]+");
    static const QRegularExpression backdrop(
        R"(back ?(ground|drop)|parallax|decoration|(?<!\p{L})(bg|deco)(?!\p{L}))"
        R"(|^(back|far|sky|clouds?|lights?|shading|shadows?)\P{L}*$)");
    static const std::map<QString, std::string> markers{
        {"tee", "tee"}, {"start", "tee"}, {"cup", "cup"}, {"flag", "cup"}, {"goal", "cup"}};
    QStringList words = label.toLower().split(separator, Qt::SkipEmptyParts);
    role.decor = role.decor || words.contains("decor") || words.contains("scenery");
    role.backdrop = role.backdrop || label.toLower().contains(backdrop);
    if (!role.material.empty() || !role.marker.empty())
        return;
    const auto isMaterial = [&](const QString& word) {
        return std::ranges::count(materials_, word.toStdString()) > 0;
    };
    if (const auto marker = markers.find(words.join(' ')); marker != markers.end())
        role.marker = marker->second;
    else if (isMaterial(label.trimmed().toLower()))
        role.material = label.trimmed().toLower().toStdString();
    else if (namesElement(label.toStdString()))
        role.marker = "element";
    else if (namesCut(words))
        role.material = airName;
    else if (const auto word = std::ranges::find_if(words, isMaterial); word != words.end())
        role.material = word->toStdString();
}

Role RoleReader::read(const Json& thing, const std::string& className, const Role& inherited) {
    Role role{.decor = flag(property(thing, "decor"), inherited.decor), .backdrop = inherited.backdrop};
    const std::string material = textOf(property(thing, "material"));
    for (const std::string& label : {material, className, text(thing, "name")})
        readLabel(QString::fromStdString(label), role);
    role.backdrop = role.backdrop && flag(property(thing, "decor"), true);
    role.traits = readTraits({className, text(thing, "name")}, settingsOf(thing), inherited.traits,
                             !role.material.empty());
    role.traits.id = text(thing, "id");
    if (!role.material.empty() || !role.marker.empty())
        return role;
    for (const std::string& label : {material, className})
        if (!label.empty() && !role.decor && readTraits({label}, {}, {}).isPlain())
            unknown_.insert('"' + label + '"');
    role.material = inherited.material;
    role.marker = inherited.marker;
    return role;
}

}  // namespace sixiron::tiled
