// What is said about workbooks, archives and other formats than delimited text.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

inline constexpr Code kDamagedFile{
    QT_TRANSLATE_NOOP("sx::Tr", "The file is damaged or incomplete: %1. Download or save it again.")};
inline constexpr Code kUnpackedTooLarge{
    QT_TRANSLATE_NOOP("sx::Tr", "Unpacked, the table is larger than the limit of 2 GiB.")};
inline constexpr Code kEncrypted{
    QT_TRANSLATE_NOOP("sx::Tr", "The file is protected by a password. Save a copy without one.")};
inline constexpr Code kNoSuchSheet{QT_TRANSLATE_NOOP("sx::Tr", "There is no sheet “%1”. The sheets are %2.")};
inline constexpr Code kNoSheets{
    QT_TRANSLATE_NOOP("sx::Tr", "--sheet applies only to a workbook, or to an archive of several tables.")};
inline constexpr Code kEmptySheet{QT_TRANSLATE_NOOP("sx::Tr", "The sheet “%1” is empty.")};
inline constexpr Code kConvertInPandas{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "%1 files are not read. Convert this one to CSV, for example with pandas: "
                      "%2(FILE).to_csv(NEW, index=False).")};
inline constexpr Code kExportFromMaker{QT_TRANSLATE_NOOP(
    "sx::Tr", "%1 files are not read. Export the table as CSV from the program that made it.")};
inline constexpr Code kSaveAsXlsx{QT_TRANSLATE_NOOP(
    "sx::Tr", "%1 workbooks are not read. Open this one in a spreadsheet program and save it as .xlsx.")};
inline constexpr Code kUnpackFirst{
    QT_TRANSLATE_NOOP("sx::Tr", "%1 archives are not read. Unpack this one and open the table inside.")};
inline constexpr Code kCopyCells{QT_TRANSLATE_NOOP(
    "sx::Tr", "This is a document (%1), not a table. Copy its cells and paste them into the window.")};
inline constexpr Code kNoTableInPicture{QT_TRANSLATE_NOOP("sx::Tr", "This is a picture (%1), not a table.")};
inline constexpr Code kWebPage{QT_TRANSLATE_NOOP("sx::Tr",
                                                 "This is a web page (HTML), not a table. Download the raw "
                                                 "file, or copy the cells and paste them into the window.")};
inline constexpr Code kLfsPointer{QT_TRANSLATE_NOOP(
    "sx::Tr", "This is a Git LFS pointer, not the table itself. Fetch that with “git lfs pull”.")};
inline constexpr Code kArffType{QT_TRANSLATE_NOOP(
    "sx::Tr", "Line %1 declares “%2” as “%3”. Only numeric, nominal, string and date attributes are read.")};
inline constexpr Code kArffCount{
    QT_TRANSLATE_NOOP("sx::Tr", "Line %1 does not have one value for each of the %2 attributes.")};
inline constexpr Code kSparseIndex{QT_TRANSLATE_NOOP(
    "sx::Tr", "Line %1 has “%2” where a sparse row needs the next column's index and its value.")};
inline constexpr Code kChosenSheet{
    QT_TRANSLATE_NOOP("sx::Tr", "The sheet “%1” is read. The others are %2 (--sheet).")};
inline constexpr Code kChosenMember{
    QT_TRANSLATE_NOOP("sx::Tr", "The archive's table “%1” is read. The others are %2 (--sheet).")};
inline constexpr Code kUncomputed{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Formulas saved without their values, taken as missing: %1. Open the workbook in a "
                      "spreadsheet program and save it again.")};
inline constexpr Code kRowWeights{
    QT_TRANSLATE_NOOP("sx::Tr", "Some rows have a weight, which is not used: every row counts once.")};
inline constexpr Code kUndeclaredLevel{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” holds “%2”, which its declaration does not list.")};

}  // namespace sx::say
