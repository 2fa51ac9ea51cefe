#pragma once

class QWidget;

namespace sixiron {

class EditorContext;

/// The Film tab of the Sound and Film panel.
QWidget* makeFilmPage(EditorContext& context);

}  // namespace sixiron
