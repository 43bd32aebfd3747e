#include <reversi/formats.hpp>

#include <exception>
#include <istream>
#include <streambuf>

#include "values.hpp"

namespace bindings {
namespace {

using EndingName = Choice<Ending, "Ending">;
using FormatName = Choice<Format, "Format">;
using RecordValue = Value<"Record">;

RecordValue record_value(const Record& record) {
    const auto moves = each(record.moves, [](const RecordedMove& ply) {
        return Value<"RecordedMove">::of(to_string(ply.move), ply.score, ply.seconds, ply.comment);
    });
    nb::object result = nb::none();
    if (const std::optional<StatedResult>& stated = record.result) {
        result = Value<"StatedResult">::of(OutcomeName{stated->outcome}, stated->margin,
                                           EndingName{stated->ending});
    }
    const auto scores = each(record.scores, [](const ScoredMove& scored) {
        return std::pair{name_of(scored.move), scored.score};
    });
    const auto tags = each(record.tags, [](const Tag& tag) {
        return std::pair{tag.name, tag.value};
    });
    return RecordValue::of(to_string(record.start), moves, record.black, record.white, record.event,
                           record.date, record.comment, result, scores, tags, record.dealt_moves);
}

template <class T>
T field(nb::handle owner, const char* name) {
    T value{};
    if (const nb::object held = owner.attr(name); !nb::try_cast(held, value))
        throw nb::type_error(nb::str("a record's {} cannot be {!r}").format(name, held).c_str());
    return value;
}

Record record_of(const RecordValue& value) {
    using Scores = std::vector<std::pair<std::optional<std::string>, double>>;
    using Tags = std::vector<std::pair<std::string, std::string>>;
    Record record{.start = value_of(parse_board<DynamicBoard>(field<std::string>(value, "start"))),
                  .black = field<std::string>(value, "black"),
                  .white = field<std::string>(value, "white"),
                  .event = field<std::string>(value, "event"),
                  .date = field<std::string>(value, "date"),
                  .comment = field<std::string>(value, "comment"),
                  .dealt_moves = field<int>(value, "dealt_moves")};
    for (const nb::handle ply : value.attr("moves")) {
        record.moves.push_back({value_of(parse_move(field<std::string>(ply, "move"))),
                                field<std::optional<double>>(ply, "score"),
                                field<std::optional<double>>(ply, "seconds"),
                                field<std::string>(ply, "comment")});
    }
    if (const nb::object stated = value.attr("result"); !stated.is_none()) {
        record.result = {*field<OutcomeName>(stated, "outcome"),
                         field<std::optional<double>>(stated, "margin"),
                         *field<EndingName>(stated, "ending")};
    }
    for (const auto& [move, score] : field<Scores>(value, "scores")) {
        record.scores.push_back(
            {move ? std::optional{value_of(parse_move(*move))} : std::nullopt, score});
    }
    for (const auto& [name, text] : field<Tags>(value, "tags"))
        record.tags.push_back({name, text});
    return record;
}

/// The records of a Python file, which is read as they are asked for.
class FileRecords : private std::streambuf {
public:
    FileRecords(nb::object file, ReadOptions options)
        : file_(std::move(file)), reader_(stream_, std::move(options)) {}

    /// A record or the error of one; none at the end.
    std::optional<std::variant<RecordValue, Value<"Error">>> next() {
        const Expected<Record>* const record = reader_.next();
        if (failure_)
            std::rethrow_exception(failure_);
        if (record == nullptr)
            return std::nullopt;
        if (!*record)
            return Value<"Error">{to_exception(record->error())};
        return record_value(**record);
    }

private:
    int_type underflow() override {
        // A stream would swallow what the file raises.
        try {
            nb::bytes bytes;
            if (!nb::try_cast(call_python(file_.attr("read"), 1 << 16), bytes))
                throw nb::type_error("the file must be opened in binary mode");
            chunk_.assign(bytes.c_str(), bytes.size());
        } catch (...) {
            failure_ = std::current_exception();
            chunk_.clear();
        }
        setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
        return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_[0]);
    }

    nb::object file_;
    std::string chunk_;
    std::exception_ptr failure_;
    std::istream stream_{this};
    RecordReader reader_;
};

std::vector<std::string> wthor_names(const std::optional<nb::bytes>& file) {
    return file ? value_of(read_wthor_names({file->c_str(), file->size()}))
                : std::vector<std::string>{};
}

ReadOptions read_options(const std::optional<FormatName>& format,
                         const std::optional<SizeArgument>& size, int handicap,
                         const std::optional<StartName>& start) {
    return {.format = chosen(format),
            .size = size_of(size),
            .start = chosen(start),
            .variant = stated_variant(size),
            .handicap = handicap};
}

} // namespace

void bind_records(nb::module_& module) {
    nb::class_<FileRecords>(module, "FileRecords")
        .def(
            "__init__",
            [](FileRecords* self, nb::object file, const std::optional<FormatName>& format,
               const std::optional<SizeArgument>& size, int handicap,
               const std::optional<StartName>& start, const std::optional<nb::bytes>& players,
               const std::optional<nb::bytes>& tournaments) {
                ReadOptions options = read_options(format, size, handicap, start);
                options.players = wthor_names(players);
                options.tournaments = wthor_names(tournaments);
                new (self) FileRecords{std::move(file), std::move(options)};
            },
            "file"_a, "format"_a, "size"_a, "handicap"_a, "start"_a, "players"_a, "tournaments"_a)
        .def("next", &FileRecords::next);

    module.def(
        "parse_record",
        [](std::string_view text, const std::optional<FormatName>& format,
           const std::optional<SizeArgument>& size, int handicap,
           const std::optional<StartName>& start) {
            return record_value(
                value_of(read_record(text, read_options(format, size, handicap, start))));
        },
        "text"_a, nb::kw_only(), "format"_a = nb::none(), "size"_a = nb::none(), "handicap"_a = 0,
        "start"_a = nb::none(), "The one record of a text, in any format.");
    module.def("write_record", [](const RecordValue& record, const FormatName& format) {
        return value_of(write_record(record_of(record), *format));
    });
    module.def("to_game", [](const RecordValue& record, const PassesName& passes) {
        return value_of(to_game<DynamicBoard>(record_of(record), *passes));
    });
    module.def("to_record", [](const AnyGame& game, const ScoringName& scoring) {
        return record_value(to_record(game, *scoring));
    });
}

} // namespace bindings
