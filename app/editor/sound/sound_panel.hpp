#pragma once

namespace sixiron {

class EditorContext;

/// The Sound and Film panel.
void installSoundPanel(EditorContext& context);

}  // namespace sixiron
