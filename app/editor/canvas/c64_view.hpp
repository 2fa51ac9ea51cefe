#pragma once

#include "app/editor/canvas/canvas.hpp"

#include <QImage>
#include <QObject>

#include <memory>

namespace sixiron {

struct Bake;
struct HolePicture;
class Job;

/// The current hole as the C64 shows it, decoded from the bytes that go on the disk.
class C64View : public QObject {
public:
    /// Asks `canvas` to repaint when it has a newer picture.
    C64View(Document& document, QWidget* canvas);

    /// Draws in the hole's px, and outlines the cells with a colour clash.
    void paint(QPainter& painter, PlayMoment moment);

private:
    void catchUp();

    Document& document_;
    QWidget* canvas_;
    Job* job_;
    std::shared_ptr<const Bake> source_;
    std::shared_ptr<const HolePicture> picture_;
    QImage image_;
    PlayMoment moment_;
};

}  // namespace sixiron
