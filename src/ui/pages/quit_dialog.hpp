#pragma once

#include "ui/pages/panel_context.hpp"

namespace orbitone::ui {

/// A confirmation dialog that emits the Quit command. Render thread only.
class QuitDialog {
public:
    /// The dialog replaces any other popup at the next `draw`.
    void open() { state_ = State::Opening; }
    void close() { state_ = State::Closed; }
    [[nodiscard]] bool isOpen() const { return state_ != State::Closed; }

    void draw(const PanelContext& context);

private:
    enum class State { Closed, Opening, Open };

    State state_ = State::Closed;
};

}  // namespace orbitone::ui
