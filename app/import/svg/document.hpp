#pragma once

#include "app/import/svg/xml_tree.hpp"
#include "app/import/traits.hpp"

#include <filesystem>

namespace sixiron::svg {

/// An element of the drawing that shows something. Its descendants follow it, up to the index `end`.
struct Thing {
    std::string name{};  ///< How a message speaks of it.
    Traits traits{};
    std::string marker{};  ///< "tee" or "cup", if it or a group around it marks that.
    bool isGroup = false;
    bool optional =
        false;  ///< It is no loss if it is not drawn: a part for <use>, or a choice of a <switch>.
    std::size_t end = 0;
    std::string label{};  ///< Its name, unless that is one such as "path12".
};

/// The renderer does not say which element it is drawing. So it gets the drawing twice, and the second
/// tells whose each outline is.
struct Document {
    Node shown{};   ///< The ground as a browser shows it, without text, images, elements and markers.
    Node tagged{};  ///< With tagSheet, every outline is a line whose colour is an index into `things`.
    std::vector<Thing> things{};  ///< The first is the whole drawing.
    std::vector<std::string> leftOut{};
};

inline constexpr auto tagSheet =
    "*{fill:none!important;stroke:inherit!important;stroke-width:2%!important;stroke-opacity:1!important;"
    "stroke-dasharray:none!important;opacity:1!important;mask:none!important;clip-path:none!important;"
    "marker:none!important;filter:none!important;mix-blend-mode:normal!important}";

/// `file` is where the bytes came from, if they came from a file. Throws ImportError.
Document readDocument(const QByteArray& bytes, const std::filesystem::path& file);

}  // namespace sixiron::svg
