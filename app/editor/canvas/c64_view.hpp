#pragma once

#include "app/editor/canvas/portrait.hpp"

#include <QObject>

namespace sixiron {

class Job;

/// Keeps a portrait of a document's current hole.
class C64View : public QObject {
    Q_OBJECT

public:
    /// The document's own, which is made on first use.
    static C64View& of(Document& document);

    /// During a drag it may be a little behind.
    const Portrait& portrait();

    /// Whether it has the elements too that the designer has hidden.
    void showHidden(bool shown);

    /// Draws the picture and the sprites in the hole's px.
    void paint(QPainter& painter, PlayMoment moment);

Q_SIGNALS:
    /// There is a newer portrait to be had.
    void changed();

private:
    explicit C64View(Document& document);
    void invalidate();

    Document& document_;
    Job* job_;
    bool showsHidden_ = false;
    bool stale_ = true;  ///< The portrait, or else the one that the job is making, is not of the newest edit.
    std::shared_ptr<const Artwork> artwork_;
    std::shared_ptr<const Portrait> portrait_;
    QImage image_;
    PlayMoment moment_;
};

}  // namespace sixiron
