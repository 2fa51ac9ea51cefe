#include "app/editor/game/picture_slot.hpp"

#include "app/editor/canvas/portrait.hpp"
#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/panels/picture_files.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "app/services/artwork.hpp"
#include "app/services/paths.hpp"
#include "c64export/art/looks.hpp"

#include <QDesktopServices>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>
#include <QtMath>

namespace sixiron {

/// Outlines the cells that lost colours, and lists a cell's colours when it is pointed at.
class PictureSlot::Preview : public QWidget {
public:
    Preview() { setAttribute(Qt::WA_Hover); }

    void display(SlotView view, const QColor& ground) {
        view_ = std::move(view);
        image_ = toQImage(view_.image);
        ground_ = ground;
        fit();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(),
                           describeCell(view_.cells.picture, view_.cells.losses, help->pos() / scale()),
                           this);
        return true;
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.scale(scale(), scale());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale() < 1);
        painter.fillRect(image_.rect(), ground_);
        painter.drawImage(0, 0, image_);
        painter.setOpacity(underMouse() ? 1 : 0.3);
        paintLosses(painter, view_.cells.losses);
    }

private:
    double scale() const {
        const double room = double(width()) / std::max(image_.width(), 1);
        return room >= 2 ? 2 : std::min(room, 1.0);
    }

    void fit() {
        setFixedHeight(qCeil(image_.height() * scale()));
        update();
    }

    SlotView view_;
    QImage image_;
    QColor ground_;
};

PictureSlot::PictureSlot(EditorContext& context, Slot slot, const QString& name, const QString& label,
                         const QString& tip)
    : context_(context), slot_(std::move(slot)), line_(new QLineEdit), preview_(new Preview) {
    Document& document = context.document();
    const bool koala = slot_.kind == Slot::Kind::Title;
    // A dialog outlasts this widget if the panel is rebuilt meanwhile.
    const auto filler = [this, &document]() -> UsePicture {
        return [&document, slot = slot_, ref = document.current()](const std::string& file) {
            document.edit("Change Picture", [&](Project& project) { fillSlot(project, ref, slot, file); });
        };
    };
    line_->setObjectName(name);
    line_->setPlaceholderText(slot_.kind == Slot::Kind::Hole ? "none" : "built in");
    line_->setToolTip(plainTip(tip));
    preview_->setObjectName(name + " preview");
    connect(line_, &QLineEdit::editingFinished, this, [this, koala, filler] {
        if (!line_->isModified())
            return;
        line_->setModified(false);
        takePicture(context_, line_->text().trimmed().toStdString(), koala, filler());
        refresh();
    });

    auto* menu = new QMenu(this);
    menu->setObjectName(name + " menu");
    menu->addAction("Choose a File…", this,
                    [this, koala, filler] { choosePicture(context_, koala, filler()); });
    menu->addAction("Write a Template…", this, [this, &document, filler] {
        writeTemplate(
            context_, QString::fromStdString(templateName(document.project(), document.current(), slot_)),
            drawTemplate(document.project(), document.current(), slot_, *Gallery::of(document).artwork()),
            filler());
    });
    QAction* open = menu->addAction("Open the File", this, [this, &document] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(namedPath(
            document.path().parent_path(), fileIn(document.project(), document.current(), slot_)))));
    });
    QAction* clear = menu->addAction("Do Without", this, [filler] { filler()(""); });
    connect(menu, &QMenu::aboutToShow, this, [this, open, clear] {
        for (QAction* action : {open, clear})
            action->setEnabled(!line_->text().isEmpty());
    });
    auto* button = new QToolButton;
    button->setIcon(icon("open"));
    button->setToolTip("Choose a file, or write one to paint over.");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);

    // A user's name may be long, and the panel is narrow.
    constexpr int labelWidth = 84;
    QLabel* caption = plainLabel(fontMetrics().elidedText(label, Qt::ElideRight, labelWidth));
    caption->setFixedWidth(labelWidth);
    caption->setToolTip(plainTip(label));
    layOut(*this, {}, columnOf({rowOf({caption, line_, button}, 2), preview_}, 3));
}

void PictureSlot::refresh() {
    Document& document = context_.document();
    if (!line_->isModified())
        line_->setText(QString::fromStdString(fileIn(document.project(), document.current(), slot_)));
    painter_->start([project = document.snapshot(), ref = document.current(), slot = slot_,
                     artwork = Gallery::of(document).artwork()](
                        const SearchControl&) { return viewSlot(*project, ref, slot, *artwork); },
                    [this, ground = paletteColour(resolveLook(document.planet()).sky.value())](
                        SlotView view) { preview_->display(std::move(view), ground); });
}

}  // namespace sixiron
