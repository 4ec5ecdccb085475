import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Calls a Java function; see ../calls.h. The library's usual names are written in full, since the
 * function's file may define a List or a Node of its own.
 */
public final class SharklabCall {
  /** Any more are taken for a cycle. */
  private static final int MOST_NODES = 5_000_000;

  private final String input;
  private final StringBuilder output = new StringBuilder();
  private int at;
  private long nanoseconds;

  private SharklabCall(String input) {
    this.input = input;
  }

  /** With no entry, the class is driven by a list of calls. */
  public static void run(Class<?> owner, String entry, int arity) throws Throwable {
    SharklabCall call = new SharklabCall(readInput());
    try {
      if (entry == null) {
        call.drive(owner);
      } else {
        call.callOnce(owner, entry, arity);
      }
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    }
    StringBuilder line = new StringBuilder("\n@sharklab-returned ").append(call.nanoseconds);
    System.out.print(line.append(' ').append(call.output).append('\n'));
    System.out.flush();
  }

  private static String readInput() throws IOException, ClassNotFoundException {
    // A build of many candidate fixes has its orders before the input.
    System.in.mark(1);
    int first = System.in.read();
    System.in.reset();
    if (first == 1) {
      Class.forName("SharklabHarness");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] block = new byte[4096];
    for (int count; (count = System.in.read(block)) > 0; ) {
      bytes.write(block, 0, count);
    }
    return bytes.toString("UTF-8");
  }

  private static <T extends Executable> T find(T[] all, String name, int arity) {
    for (T one : all) {
      if (one.getName().equals(name) && one.getParameterCount() == arity && !one.isSynthetic()) {
        one.setAccessible(true);
        return one;
      }
    }
    throw new IllegalArgumentException("there is no " + name + " with " + arity + " arguments");
  }

  private static Object make(Class<?> type, Object... arguments) throws ReflectiveOperationException {
    return find(type.getDeclaredConstructors(), type.getName(), arguments.length).newInstance(arguments);
  }

  private static Field field(Object node, String name) throws ReflectiveOperationException {
    Field field = node.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private Object timed(Executable function, Object owner, Object[] arguments)
      throws ReflectiveOperationException {
    long start = System.nanoTime();
    Object result =
        function instanceof Method
            ? ((Method) function).invoke(owner, arguments)
            : ((Constructor<?>) function).newInstance(arguments);
    nanoseconds += System.nanoTime() - start;
    return result;
  }

  private void callOnce(Class<?> owner, String entry, int arity) throws ReflectiveOperationException {
    java.util.List<Object> values = new java.util.ArrayList<>();
    while (peek() != 0) {
      values.add(parse());
    }
    if (values.size() != arity) {
      throw new IllegalArgumentException(entry + " takes " + arity + " arguments, but got " + values.size());
    }
    Method method = find(owner.getDeclaredMethods(), entry, arity);
    Object[] arguments = argumentsOf(method, values);
    Object result = timed(method, make(owner), arguments);
    if (method.getReturnType() == void.class) {
      write(arguments[0], method.getGenericParameterTypes()[0]);
    } else {
      write(result, method.getGenericReturnType());
    }
  }

  private void drive(Class<?> owner) throws ReflectiveOperationException {
    java.util.List<?> names = (java.util.List<?>) parse();
    java.util.List<?> calls = (java.util.List<?>) parse();
    java.util.List<?> values = (java.util.List<?>) calls.get(0);
    Constructor<?> constructor = find(owner.getDeclaredConstructors(), owner.getName(), values.size());
    Object driven = timed(constructor, null, argumentsOf(constructor, values));
    Method[] methods = owner.getDeclaredMethods();
    output.append("[null");
    for (int i = 1; i < names.size(); i++) {
      values = (java.util.List<?>) calls.get(i);
      Method method = find(methods, (String) names.get(i), values.size());
      output.append(',');
      write(timed(method, driven, argumentsOf(method, values)), method.getGenericReturnType());
    }
    output.append(']');
  }

  /** The next character that is no space or comma, or 0 at the end. */
  private char peek() {
    while (at < input.length() && (input.charAt(at) <= ' ' || input.charAt(at) == ',')) {
      at++;
    }
    return at < input.length() ? input.charAt(at) : 0;
  }

  /** A list, null, or the text of anything else. */
  private Object parse() {
    if (peek() == '"') {
      return parseString();
    }
    if (peek() == '[') {
      java.util.List<Object> items = new java.util.ArrayList<>();
      for (at++; peek() != ']'; ) {
        items.add(parse());
      }
      at++;
      return items;
    }
    int start = at;
    while (at < input.length() && input.charAt(at) > ' ' && ",]".indexOf(input.charAt(at)) < 0) {
      at++;
    }
    if (at == start) {
      throw new IllegalArgumentException("the input is not JSON");
    }
    return input.startsWith("null", start) ? null : input.substring(start, at);
  }

  private String parseString() {
    StringBuilder text = new StringBuilder();
    for (at++; input.charAt(at) != '"'; at++) {
      char c = input.charAt(at);
      if (c == '\\') {
        c = input.charAt(++at);
        int control = "bfnrt".indexOf(c);
        if (c == 'u') {
          c = (char) Integer.parseInt(input.substring(at + 1, at + 5), 16);
          at += 4;
        } else if (control >= 0) {
          c = "\b\f\n\r\t".charAt(control);
        }
      }
      text.append(c);
    }
    at++;
    return text.toString();
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof GenericArrayType) {
      return Array.newInstance(classOf(elementOf(type)), 0).getClass();
    }
    return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
  }

  private static Type elementOf(Type type) {
    if (type instanceof ParameterizedType) {
      return ((ParameterizedType) type).getActualTypeArguments()[0];
    }
    if (type instanceof GenericArrayType) {
      return ((GenericArrayType) type).getGenericComponentType();
    }
    return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
  }

  private static boolean isNode(Class<?> type) {
    return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
  }

  private static String[] linksOf(Class<?> node) {
    return node.getName().endsWith("ListNode") ? new String[] {"next"} : new String[] {"left", "right"};
  }

  private static Object[] argumentsOf(Executable function, java.util.List<?> values)
      throws ReflectiveOperationException {
    Type[] types = function.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      arguments[i] = convert(values.get(i), types[i]);
    }
    return arguments;
  }

  private static Object convert(Object value, Type type) throws ReflectiveOperationException {
    Class<?> kind = classOf(type);
    if (!(value instanceof java.util.List)) {
      return value == null ? null : convertText((String) value, kind);
    }
    java.util.List<?> items = (java.util.List<?>) value;
    if (isNode(kind)) {
      return nodesOf(items, kind);
    }
    Type element = elementOf(type);
    if (kind.isArray()) {
      Object array = Array.newInstance(classOf(element), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, convert(items.get(i), element));
      }
      return array;
    }
    java.util.List<Object> list =
        kind == java.util.LinkedList.class ? new java.util.LinkedList<>() : new java.util.ArrayList<>();
    for (Object item : items) {
      list.add(convert(item, element));
    }
    return list;
  }

  private static Object convertText(String text, Class<?> kind) {
    if (kind == int.class || kind == Integer.class) {
      // LeetCode passes an unsigned number as the int that has its bits.
      return text.startsWith("-") ? Integer.parseInt(text) : Integer.parseUnsignedInt(text);
    } else if (kind == long.class || kind == Long.class) {
      return Long.valueOf(text);
    } else if (kind == short.class || kind == Short.class) {
      return Short.valueOf(text);
    } else if (kind == double.class || kind == Double.class) {
      return Double.valueOf(text);
    } else if (kind == float.class || kind == Float.class) {
      return Float.valueOf(text);
    } else if (kind == boolean.class || kind == Boolean.class) {
      return Boolean.valueOf(text);
    } else if (kind == char.class || kind == Character.class) {
      return text.charAt(0);
    }
    return text;
  }

  /** Each value that is not null is the next child of the earliest node that lacks one. */
  private static Object nodesOf(java.util.List<?> values, Class<?> kind) throws ReflectiveOperationException {
    java.util.List<Object> nodes = new java.util.ArrayList<>();
    String[] links = linksOf(kind);
    Constructor<?> constructor = find(kind.getDeclaredConstructors(), kind.getName(), 1);
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) == null) {
        continue;
      }
      nodes.add(constructor.newInstance(Integer.valueOf((String) values.get(i))));
      if (i > 0) {
        Object parent = nodes.get((i - 1) / links.length);
        field(parent, links[(i - 1) % links.length]).set(parent, nodes.get(nodes.size() - 1));
      }
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  private static java.util.List<Object> valuesOfNodes(Object first) throws ReflectiveOperationException {
    java.util.List<Object> nodes = new java.util.ArrayList<>();
    String[] links = linksOf(first.getClass());
    nodes.add(first);
    for (int i = 0; i < nodes.size(); i++) {
      Object node = nodes.get(i);
      for (int link = 0; node != null && link < links.length; link++) {
        nodes.add(field(node, links[link]).get(node));
      }
      nodes.set(i, node == null ? null : field(node, "val").get(node));
      if (nodes.size() > MOST_NODES) {
        throw new IllegalStateException("the nodes that were returned have a cycle");
      }
    }
    while (nodes.get(nodes.size() - 1) == null) {
      nodes.remove(nodes.size() - 1);
    }
    return nodes;
  }

  private void write(Object value, Type type) throws ReflectiveOperationException {
    if (value == null) {
      output.append(type instanceof Class && isNode((Class<?>) type) ? "[]" : "null");
    } else if (isNode(value.getClass())) {
      write(valuesOfNodes(value), Object.class);
    } else if (value instanceof String || value instanceof Character) {
      writeString(value.toString());
    } else if (value instanceof Iterable || value.getClass().isArray()) {
      Object items = value instanceof Iterable ? ((java.util.Collection<?>) value).toArray() : value;
      output.append('[');
      for (int i = 0; i < Array.getLength(items); i++) {
        output.append(i > 0 ? "," : "");
        write(Array.get(items, i), elementOf(type));
      }
      output.append(']');
    } else {
      output.append(value);
    }
  }

  private void writeString(String text) {
    output.append('"');
    for (char c : text.toCharArray()) {
      if (c < ' ') {
        output.append(String.format("\\u%04x", (int) c));
      } else {
        output.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    output.append('"');
  }
}
