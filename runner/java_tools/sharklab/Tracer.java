package sharklab;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The tracer's runtime for Java. See runner/tracers/report.h. */
public final class Tracer {
  private static final int EVENTS_OF_A_PLACE = 300;
  private static final int EVENTS = 4000;
  private static final int BYTES = 4_000_000;
  private static final int LIST_CELLS = 128;
  private static final int GRID_SIDE = 24;
  private static final int INNER_CELLS = 8;
  private static final int LONGEST_TEXT = 40;

  /** There are more than a program may have tokens. */
  private static final int[] ofPlaces = new int[1 << 16];

  private static final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private static int events;
  private static long bytes;

  private Tracer() {}

  private static void say(String record) {
    byte[] text = ("\1" + record + "\2").getBytes(StandardCharsets.UTF_8);
    bytes += text.length;
    try {
      out.write(text);
    } catch (IOException closed) {
      // The program has closed its output, and so is about to end.
      events = EVENTS + 1;
    }
  }

  public static boolean step(int place, char kind, int line) {
    if (events > EVENTS || ofPlaces[place] > EVENTS_OF_A_PLACE) {
      return false;
    }
    if (++events > EVENTS || bytes > BYTES) {
      events = EVENTS + 1;
      say("!");
      return false;
    }
    say((++ofPlaces[place] > EVENTS_OF_A_PLACE ? 'U' : kind) + " " + line);
    return true;
  }

  /** One more than `most` if it has more; null if it has no items. */
  private static List<Object> itemsOf(Object value, int most) {
    List<Object> items = new ArrayList<>();
    if (value != null && value.getClass().isArray()) {
      while (items.size() < Math.min(most + 1, Array.getLength(value))) {
        items.add(Array.get(value, items.size()));
      }
      return items;
    }
    Object all = value instanceof Map ? ((Map<?, ?>) value).entrySet() : value;
    if (!(all instanceof Collection)) {
      return null;
    }
    ((Collection<?>) all).stream().limit(most + 1).forEachOrdered(items::add);
    return items;
  }

  /** Null for what cannot be shown. A program's own toString could change it, so it is not called. */
  private static String cell(Object value) {
    List<Object> items = itemsOf(value, INNER_CELLS);
    if (items != null) {
      List<String> cells = new ArrayList<>();
      items.forEach(item -> cells.add(cells.size() < INNER_CELLS ? innerCell(item) : "..."));
      return cells.toString();
    }
    if (value instanceof Map.Entry) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
      return innerCell(entry.getKey()) + ": " + innerCell(entry.getValue());
    }
    if (value instanceof CharSequence) {
      CharSequence text = (CharSequence) value;
      return "\"" + text.subSequence(0, Math.min(LONGEST_TEXT, text.length())) + "\"";
    }
    boolean isPlain = value instanceof Number || value instanceof Boolean || value instanceof Character;
    return isPlain || value == null ? String.valueOf(value) : null;
  }

  private static String innerCell(Object value) {
    String text = cell(value);
    return text == null ? "?" : text.replace("\0", "").replaceAll("\\p{Cntrl}", "?");
  }

  /** Returns whether the row goes on. */
  private static boolean addRow(StringBuilder record, List<Object> items, int most) {
    record.append('\036');
    items.stream().limit(most).forEachOrdered(item -> record.append('\037').append(innerCell(item)));
    return items.size() > most;
  }

  public static void see(String name, Object value) {
    StringBuilder rows = new StringBuilder();
    List<Object> items = itemsOf(value, LIST_CELLS);
    char shape = 'v';
    boolean goesOn = false;
    if (items == null) {
      if (cell(value) == null) {
        return;
      }
      rows.append("\036\037").append(innerCell(value));
    } else if (!items.isEmpty() && items.stream().allMatch(row -> itemsOf(row, 0) != null)) {
      shape = 'g';
      goesOn = items.size() > GRID_SIDE;
      for (Object row : items.subList(0, Math.min(GRID_SIDE, items.size()))) {
        goesOn |= addRow(rows, itemsOf(row, GRID_SIDE), GRID_SIDE);
      }
    } else {
      shape = 'l';
      goesOn = addRow(rows, items, LIST_CELLS);
    }
    say("= " + name + " " + shape + (goesOn ? '+' : '-') + rows);
  }
}
