#pragma once

#include "engine/machines/amiga/string_gadget.hpp"
#include "engine/machines/amiga/window.hpp"

namespace fanfold::amiga {

/// A window that takes all input until it is answered: fields above, a row of buttons below.
/// Return in a field is the first button and Esc is the last; Tab goes round them all.
class Requester : public Window {
public:
    /// The index of the button that ended it.
    int wait_for_answer();
    /// For a busy program: serves the events that are waiting, and says whether it is answered.
    bool poll_for_answer();

protected:
    /// `body` is the room wanted above the buttons.
    Requester(Intuition& intuition, std::string title, Size body, std::vector<std::string> buttons);

    /// `place` counts from the corner of the body. The first field added has the cursor.
    void add_field(std::string name, Rect place, std::size_t limit, std::string_view text);
    std::string field_text(std::size_t field) const;
    /// The text is shown selected: typing replaces it, and an editing key keeps it.
    void offer(std::size_t field, std::string_view text);

    /// Where `place` in the body is on the screen.
    Rect in_body(Rect place) const;
    void draw_box(Rect cells, Decor::Box kind);
    std::size_t focus() const { return focus_; }
    void set_focus(std::size_t field) { focus_ = field; }

    void draw_contents(bool active) override;
    void handle(const Event& event) override;
    /// Ends the requester, unless overridden.
    virtual void on_button(int button) { answer_ = button; }

private:
    struct Field {
        std::string name;
        Rect place;
        std::size_t limit;
        StringGadget gadget;
        bool offered = false;
    };

    Rect button_area(int button) const;
    /// The button that has the focus; negative if a field has it.
    int focused_button() const;
    void press(Point cell);
    void edit(Field& field, const Event& event);

    std::vector<Field> fields_;
    std::vector<std::string> buttons_;
    std::size_t focus_ = 0; ///< Over the fields, then the buttons.
    std::optional<int> answer_;
};

} // namespace fanfold::amiga
