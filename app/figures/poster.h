// Some views, set out together for a file.
#pragma once

#include "app/figures/page.h"
#include "app/views/catalog.h"

namespace sx {

inline constexpr int kLongestSide = 4000;  // to which a poster grows

struct Poster {
  ViewInput input;         // its size is the whole figure's
  QStringList stage;       // one view, or two side by side
  QStringList side;        // in a column beside them
  bool captioned = false;  // with the table, the model, its settings and the step
  bool counted = false;    // with the step alone, as an animation needs
  bool grows = false;      // to hold the whole of a view that would scroll
  Draw found;              // what its one view's study has found already
};

// The map with the charts of the run.
Poster dashboard_of(const ViewInput& input);
// The columns and lines in which some plots stand.
QSize grid_for(int count, QSize room);

// A poster whose slow work has been done, so that it can be drawn at any step. For one thread at a time.
class Composition {
 public:
  // Throws UsageError for a view that does not apply.
  explicit Composition(Poster poster);

  // With `vector`, markers and lines stay shapes. `counter` stands instead of the step.
  Page page(double zoom, bool vector, const QString& counter = {});

  ViewInput input;  // its setup and runs may be changed between pages, within each study's key

 private:
  struct Member {
    View view;
    Draw draw;
    std::shared_ptr<std::any> memory = std::make_shared<std::any>();
  };

  void bring_up_to_date();
  void place(Page& page, const Member& member, const QRect& box) const;

  Poster poster_;
  std::vector<Member> members_;  // those of the stage first
  SetupPtr refitted_;
};

}  // namespace sx
