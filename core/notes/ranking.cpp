#include "core/notes/ranking.h"

#include <algorithm>
#include <array>

#include "core/notes/formats.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

using namespace say;

constexpr std::array kWarnings{&kGiveaway,      &kGiveawaySum,  &kUnclearTarget, &kAmbiguousDate,
                               &kUncomputed,    &kStrayDate,    &kLostWords,     &kUndeclaredLevel,
                               &kRepeatedRows,  &kUnseenClass,  &kSentinel,      &kMixedUnits,
                               &kMixedDecimals, &kStrayWord,    &kShortRows,     &kCaseVariants,
                               &kSimilarLabels, &kNoTargetRows, &kNoTargetWord,  &kInfiniteRows};
constexpr std::array kRoutine{&kFilledGaps, &kFilledNewGaps, &kMissingLevel,    &kEncoded,   &kUnseenCategory,
                              &kBlankRows,  &kEmptyColumns,  &kLeftOutConstant, &kPercent,   &kUnit,
                              &kCodes,      &kPooled,        &kDateParts,       &kDateCycles};

// A kind of note whose first argument is a column, with its wording for many and the argument kept beside
// each.
struct Plural {
  const Code* one;
  Code many;
  int detail;
};

constexpr std::array kPlurals{
    Plural{&kFilledGaps,
           {QT_TRANSLATE_NOOP("sx::Tr", "Gaps are filled with the training median in %1 columns: %2.")},
           2},
    Plural{&kFilledNewGaps,
           {QT_TRANSLATE_NOOP("sx::Tr", "Gaps are filled with the training median in %1 columns: %2.")},
           1},
    Plural{&kMissingLevel,
           {QT_TRANSLATE_NOOP("sx::Tr", "Gaps form a category of their own in %1 columns: %2.")},
           1},
    Plural{&kUnseenCategory,
           {QT_TRANSLATE_NOOP(
               "sx::Tr",
               "Categories that the training rows lack count as none of the known ones, in %1 columns: %2.")},
           1},
    Plural{
        &kUnit, {QT_TRANSLATE_NOOP("sx::Tr", "%1 columns are read as numbers, without their units: %2.")}, 1},
    Plural{
        &kPercent, {QT_TRANSLATE_NOOP("sx::Tr", "%1 columns are in percent, so 5% is read as 5: %2.")}, -1},
    Plural{&kThousands,
           {QT_TRANSLATE_NOOP("sx::Tr", "In %1 columns a mark is read as grouping thousands: %2.")},
           1},
    Plural{&kStrayWord,
           {QT_TRANSLATE_NOOP("sx::Tr", "Words are taken as missing in %1 number columns: %2.")},
           2},
    Plural{&kRenamed, {QT_TRANSLATE_NOOP("sx::Tr", "%1 columns repeat a name and are renamed: %2.")}, 2}};

Note summary_of(const Notes& members, const Plural& plural) {
  QStringList columns;
  for (const Note& note : members)
    columns << note.arguments[0] +
                   (plural.detail < 0 ? QString() : " (" + note.arguments[plural.detail] + ')');
  return Note(plural.many, columns.size(), columns.join(", "));
}

}  // namespace

Rank rank_of(const Note& note) {
  if (std::ranges::count(kWarnings, note.code) > 0) return Rank::Warning;
  return std::ranges::count(kRoutine, note.code) > 0 ? Rank::Routine : Rank::Guess;
}

Notes ranked(Notes notes) {
  // All that is said of the target is moot until that is settled, and next comes whatever gives it away.
  std::ranges::stable_sort(notes, {}, [](const Note& note) {
    return std::tuple(rank_of(note), !note.is(kUnclearTarget), !note.is(kGiveaway) && !note.is(kGiveawaySum),
                      note.remedy.empty());
  });
  return notes;
}

std::vector<NoteGroup> grouped_notes(const Notes& notes) {
  std::vector<NoteGroup> groups;
  std::vector<const Code*> summed;
  for (const Note& note : notes) {
    if (std::ranges::count(summed, note.code) > 0) continue;
    const auto* plural = std::ranges::find(kPlurals, note.code, &Plural::one);
    Notes members;
    if (plural != kPlurals.end())
      std::ranges::copy_if(notes, std::back_inserter(members),
                           [&](const Note& n) { return n.code == note.code; });
    if (members.size() > 3) {
      groups.push_back({rank_of(note), summary_of(members, *plural), members});
      summed.push_back(note.code);
    } else {
      groups.push_back({rank_of(note), note});
    }
  }
  return groups;
}

}  // namespace sx
