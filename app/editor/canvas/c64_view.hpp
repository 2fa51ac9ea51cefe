#pragma once

#include <QImage>
#include <QObject>

#include <memory>

class QPainter;

namespace sixiron {

struct Bake;
class Document;
struct HolePicture;
class Job;

/// The current hole as the C64 shows it, decoded from the bytes that go on the disk.
class C64View : public QObject {
public:
    /// Asks `canvas` to repaint when it has a newer picture.
    C64View(Document& document, QWidget* canvas);

    /// Draws in the hole's px, and outlines the cells with a colour clash.
    void paint(QPainter& painter, unsigned state);

private:
    void catchUp();

    Document& document_;
    QWidget* canvas_;
    Job* job_;
    std::shared_ptr<const Bake> source_;
    std::shared_ptr<const HolePicture> picture_;
    QImage image_;
    unsigned state_ = 0;
};

}  // namespace sixiron
