/** A node of a linked list, as LeetCode supplies it. */
public class ListNode {
  int val;
  ListNode next;

  ListNode() {}

  ListNode(int val) {
    this(val, null);
  }

  ListNode(int val, ListNode next) {
    this.val = val;
    this.next = next;
  }
}
