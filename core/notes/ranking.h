// Notes in the order in which they matter, with those of one kind said once.
#pragma once

#include "core/notes/note.h"

namespace sx {

enum class Rank : uint8_t {
  Warning,  // the result may be wrong or flattering
  Guess,    // a reading or a role that the user might have chosen otherwise
  Routine,
};

Rank rank_of(const Note& note);
Notes ranked(Notes notes);

struct NoteGroup {
  Rank rank;
  Note summary;   // the note itself, where it stands alone
  Notes members;  // else those that it sums up
};

// In the notes' own order. More than three of a kind become one, which names all their columns.
std::vector<NoteGroup> grouped_notes(const Notes& notes);

}  // namespace sx
