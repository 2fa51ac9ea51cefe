#pragma once

#include "app/editor/document/job.hpp"
#include "c64export/art/slots.hpp"

#include <QWidget>

class QLineEdit;

namespace sixiron {

class EditorContext;

/// The file that fills one slot, with what the C64 makes of it and a menu to choose or start one.
class PictureSlot : public QWidget {
public:
    /// `name` is the object name of the file's field, and suggests one for a template.
    PictureSlot(EditorContext& context, Slot slot, const QString& name, const QString& label,
                const QString& tip);

    void refresh();

private:
    class Preview;

    EditorContext& context_;
    Slot slot_;
    QLineEdit* line_;
    Preview* preview_;
    Job* painter_ = new Job(this);
};

}  // namespace sixiron
