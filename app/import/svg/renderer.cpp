#include "app/import/svg/renderer.hpp"

#include "app/import/import.hpp"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

namespace sixiron::svg {
namespace {

/// Calls a function of librsvg's with a place for its error.
template <class Function, class... Arguments>
auto checked(Function function, Arguments... arguments) {
    g_autoptr(GError) error = nullptr;
    const auto result = function(arguments..., &error);
    if (!result)
        throw ImportError("librsvg cannot draw it: " +
                          QString(error ? error->message : "").simplified().left(160).toStdString());
    return result;
}

RsvgHandle* handleOf(const std::shared_ptr<void>& handle) {
    return static_cast<RsvgHandle*>(handle.get());
}

/// Takes over the surface.
void render(RsvgHandle* handle, cairo_surface_t* target, QSizeF window) {
    const std::shared_ptr<cairo_surface_t> surface(target, cairo_surface_destroy);
    const std::shared_ptr<cairo_t> context(cairo_create(target), cairo_destroy);
    const RsvgRectangle viewport{0, 0, window.width(), window.height()};
    checked(rsvg_handle_render_document, handle, context.get(), &viewport);
    cairo_surface_finish(target);
}

}  // namespace

Renderer::Renderer(const QByteArray& document, const QByteArray& sheet, const std::filesystem::path& file) {
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(document.constData(), document.size(), nullptr);
    g_autoptr(GFile) base = file.empty() ? nullptr : g_file_new_for_path(file.string().c_str());
    handle_.reset(
        checked(rsvg_handle_new_from_stream_sync, stream, base, RSVG_HANDLE_FLAG_UNLIMITED, nullptr),
        g_object_unref);
    rsvg_handle_set_dpi(handleOf(handle_), 96);
    if (!sheet.isEmpty())
        checked(rsvg_handle_set_stylesheet, handleOf(handle_),
                reinterpret_cast<const guint8*>(sheet.constData()), gsize(sheet.size()));
}

std::optional<QRectF> Renderer::viewBox() const {
    gboolean has = false;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handleOf(handle_), nullptr, nullptr, nullptr, nullptr, &has, &box);
    return has ? std::optional(QRectF(box.x, box.y, box.width, box.height)) : std::nullopt;
}

std::optional<QSizeF> Renderer::size() const {
    QSizeF size;
    return rsvg_handle_get_intrinsic_size_in_pixels(handleOf(handle_), &size.rwidth(), &size.rheight())
               ? std::optional(size)
               : std::nullopt;
}

QRectF Renderer::inkBounds(QSizeF window) const {
    const RsvgRectangle viewport{0, 0, window.width(), window.height()};
    RsvgRectangle ink{};
    checked(rsvg_handle_get_geometry_for_layer, handleOf(handle_), nullptr, &viewport, &ink, nullptr);
    return {ink.x, ink.y, ink.width, ink.height};
}

QImage Renderer::pixels(QSize window) const {
    QImage image(window, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    render(handleOf(handle_),
           cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                               image.height(), int(image.bytesPerLine())),
           window);
    return image;
}

QByteArray Renderer::outlines(QSizeF window) const {
    QByteArray text;
    const auto append = [](void* to, const unsigned char* bytes, unsigned count) {
        static_cast<QByteArray*>(to)->append(reinterpret_cast<const char*>(bytes), count);
        return CAIRO_STATUS_SUCCESS;
    };
    render(handleOf(handle_),
           cairo_svg_surface_create_for_stream(append, &text, window.width(), window.height()), window);
    return text;
}

}  // namespace sixiron::svg
