#pragma once

#include <QImage>

#include <filesystem>
#include <memory>
#include <optional>

namespace sixiron::svg {

/// An SVG document in librsvg. Every function throws ImportError.
class Renderer {
public:
    /// `sheet` is a style sheet of ours. Other files are read only from `file`'s folder and below.
    explicit Renderer(const QByteArray& document, const QByteArray& sheet = {},
                      const std::filesystem::path& file = {});

    std::optional<QRectF> viewBox() const;
    /// Its width and height in px, unless they are percentages.
    std::optional<QSizeF> size() const;
    /// What it draws on, in a window of this size.
    QRectF inkBounds(QSizeF window) const;

    QImage pixels(QSize window) const;
    /// The drawing as cairo writes it: an SVG of plain paths, in which nothing is left to resolve.
    QByteArray outlines(QSizeF window) const;

private:
    std::shared_ptr<void> handle_;
};

}  // namespace sixiron::svg
