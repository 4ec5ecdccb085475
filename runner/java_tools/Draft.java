import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Compiles a draft, less those of its optional lines that do not compile. javac finds each kind of
 * error in a pass of its own, and a second compile in the same JVM takes a fraction of the first.
 * The arguments are the source, which is replaced, and then the rest of javac's.
 */
public final class Draft {
  /** As kOptionalLine in core/program.h. */
  private static final String OPTIONAL = "//?";

  private Draft() {}

  private static boolean blankBlamed(List<String> lines, String name, String messages) {
    Matcher error = Pattern.compile("(?m)^" + Pattern.quote(name) + ":(\\d+): error").matcher(messages);
    boolean hasBlanked = false;
    while (error.find()) {
      int index = Math.min(Integer.parseInt(error.group(1)), lines.size()) - 1;
      if (lines.get(index).endsWith(OPTIONAL)) {
        lines.set(index, "");
        hasBlanked = true;
      }
    }
    return hasBlanked;
  }

  public static void main(String[] arguments) throws IOException {
    Path source = Paths.get(arguments[0]);
    List<String> lines = Files.readAllLines(source);
    while (true) {
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
      String text = new String(messages.toByteArray(), StandardCharsets.UTF_8);
      if (status == 0 || !blankBlamed(lines, arguments[0], text)) {
        System.err.print(text);
        System.exit(status);
      }
      Files.write(source, lines);
    }
  }
}
