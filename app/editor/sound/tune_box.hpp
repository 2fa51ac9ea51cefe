#pragma once

#include "app/editor/sound/sound_box.hpp"

class QComboBox;

namespace sixiron {

/// Chooses a built-in tune, none, or a file. Its list is called `name`.
class TuneBox : public SoundBox {
public:
    /// `chosen` gets the tune as a project spells it; empty for the usual one.
    TuneBox(EditorContext& context, const QString& name, std::function<void(const std::string&)> chosen);

    /// `usual` is what plays if `tune` is empty.
    void display(const std::string& tune, std::string_view usual);

private:
    QComboBox* list_;
    int current_ = 0;
};

}  // namespace sixiron
