import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Threads that share fields, monitors and classes, and throw: every family of events. */
public class Bank {
  interface Fee {
    default double on(long amount) {
      return amount * 0.01;
    }
  }

  static final class Overdrawn extends Exception {
    private static final long serialVersionUID = 1;
  }

  static final class Account implements Fee {
    static int opened;
    long balance = 1L << 40;
    double fees;
    byte grade = -3;

    Account() {
      opened++;
    }

    synchronized long withdraw(long amount) throws Overdrawn {
      if (amount > balance) {
        throw new Overdrawn();
      }
      fees += on(amount);
      return balance -= amount;
    }
  }

  static final class Teller extends Thread {
    private final Account account;
    int refusals;

    Teller(String name, Account account) {
      super(name);
      this.account = account;
    }

    static long amountFor(int turn) {
      switch (turn % 4) {
        case 0:
          return Long.MAX_VALUE;
        case 1:
          return turn < 2 ? 1 : amountFor(turn - 4) + 1;
        default:
          return turn;
      }
    }

    @Override
    public void run() {
      LongUnaryOperator graded = amount -> Math.max(amount, account.grade);
      for (int turn = 0; turn < 40; turn++) {
        try {
          account.withdraw(graded.applyAsLong(amountFor(turn)));
        } catch (Overdrawn refused) {
          refusals++;
        }
      }
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    Account account = new Account();
    List<Teller> tellers = new ArrayList<>();
    for (String name : new String[] {"north", "south", "east", "west"}) {
      tellers.add(new Teller(name, account));
    }
    tellers.forEach(Thread::start);
    int refusals = 0;
    for (Teller teller : tellers) {
      teller.join();
      refusals += teller.refusals;
    }
    System.out.println(refusals);
  }
}
