import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.lucene.util.automaton.Automaton;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.apache.lucene.util.automaton.Operations;
import org.apache.lucene.util.automaton.RegExp;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.apache.lucene.util.automaton.UTF32ToUTF8;

/**
 * Reads lines of comma-separated Base64 values: a pattern, then its texts. Answers each with a line of JSON.
 */
class Rlike {
  private static final int WORK_LIMIT = Operations.DEFAULT_DETERMINIZE_WORK_LIMIT;

  void main() {
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .map(line -> Arrays.stream(line.split(",", -1)).map(Base64.getDecoder()::decode).toList())
        .map(values -> verdict(new String(values.getFirst(), UTF_8), values.subList(1, values.size())))
        .forEach(System.out::println);
  }

  private static String verdict(String pattern, List<byte[]> texts) {
    try {
      ByteRunAutomaton automaton = compile(pattern);
      List<Boolean> matches = texts.stream().map(text -> automaton.run(text, 0, text.length)).toList();
      return "{\"kind\":\"compiled\",\"matches\":" + matches + "}";
    } catch (TooComplexToDeterminizeException | StackOverflowError _) {
      return "{\"kind\":\"too-complex\"}";
    } catch (IllegalArgumentException _) {
      return "{\"kind\":\"invalid\"}";
    }
  }

  /** ES|QL determinizes twice, over code points and then over UTF-8 bytes. Either can reach the limit. */
  private static ByteRunAutomaton compile(String pattern) {
    Automaton codePoints = Operations.determinize(new RegExp(pattern, RegExp.ALL).toAutomaton(), WORK_LIMIT);
    Automaton bytes = Operations.determinize(new UTF32ToUTF8().convert(codePoints), WORK_LIMIT);
    return new ByteRunAutomaton(bytes, true, WORK_LIMIT);
  }
}
